package robotune.search;

/** A battle that all rivals fight: an opponent, by its place in a scenario, and a seed. */
record Slot(int opponent, long seed) {}
