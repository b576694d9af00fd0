organisation: Westquay Harbour
