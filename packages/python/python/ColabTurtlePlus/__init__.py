"""A turtle for notebooks that follows the standard one."""
