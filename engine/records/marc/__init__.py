"""MARC 21, UNIMARC, CNMARC and CMARC, in each of their spellings."""
