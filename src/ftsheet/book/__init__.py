"""Pages: print options, packing, the roster, contents, logs, legend and reference."""
