"""The live preview behind `tablepack serve`."""
