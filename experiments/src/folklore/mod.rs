//! The folk methods and toy arithmetic of the experiments on ellipse folklore.
