package robotune.search;

import java.util.SortedMap;
import java.util.TreeMap;

/** A genome's battles of one length, and the score that they add up to. */
final class Evidence {
  final SortedMap<Integer, Sums> byOpponent = new TreeMap<>();
  double score;
  double error;

  void add(int opponent, double battleScore) {
    byOpponent.merge(opponent, Sums.of(battleScore), Sums::plus);
  }
}
