"""The download site: static pages, with a zip for every variant, paper and kind of printer."""
