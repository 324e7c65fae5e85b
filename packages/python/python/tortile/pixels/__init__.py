"""Picture files and their pixels. A pixel is a number whose bytes, lowest first, are red, green, blue and alpha."""
