"""Reading the results in a spreadsheet, as people really keep them."""
