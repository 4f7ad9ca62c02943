"""His standing profile: name, class and school, as three ordinary memories that every private turn gets."""
