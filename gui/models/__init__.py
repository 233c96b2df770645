"""Qt item models. They sort and filter themselves, since Qt's proxy is too slow for a large corpus."""
