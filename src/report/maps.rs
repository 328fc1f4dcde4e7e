//! Heat maps and pixel maps.
