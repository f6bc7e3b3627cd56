package robotune.search;

/**
 * All that is known of a genome's score in trials of one length. Lengths are kept apart, since a
 * robot that learns scores more in a long one.
 */
public record Fitness(int length, double score, double error) {}
