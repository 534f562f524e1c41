//! Maps from Tiled and LDtk, and pictures.

mod evidence;
mod kit;
mod ldtk;
mod limits;
mod names;
mod notations;
mod pictures;
mod shapes;
