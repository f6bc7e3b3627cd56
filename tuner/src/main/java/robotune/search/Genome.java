package robotune.search;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import robotune.run.GenomeRow;

/** One config under trial, and all that its battles have shown. */
final class Genome {
  final int id;
  final List<Integer> parents;
  final double[] genes;

  /** How it differs from the start config. No two genomes in an archive agree on this. */
  final Map<String, String> changes;

  /** By the battles' length in rounds, since a robot that learns scores more in a long one. */
  final NavigableMap<Integer, Evidence> evidence = new TreeMap<>();

  long rounds;
  int lastFought;
  boolean crashed;

  /** The model's belief in it, on a scale that means nothing outside one generation. */
  double rating;

  Genome(int id, List<Integer> parents, double[] genes, Map<String, String> changes) {
    this.id = id;
    this.parents = parents;
    this.genes = genes;
    this.changes = changes;
  }

  boolean isStart() {
    return id == GenomeRow.START;
  }

  Evidence evidenceAt(int length) {
    return evidence.computeIfAbsent(length, unused -> new Evidence());
  }
}
