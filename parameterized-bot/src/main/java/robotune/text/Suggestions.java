package robotune.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one probably meant. */
public final class Suggestions {
  private Suggestions() {}

  /** The closest known name, whole or by its part after the last dot; empty if none is close. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    String nearest = null;
    int fewest = Math.min(Math.max(2, wanted.length() / 3), 10) + 1;
    for (String name : known) {
      String whole = name.toLowerCase(Locale.ROOT);
      String lastPart = whole.substring(whole.lastIndexOf('.') + 1);
      int edits = Math.min(edits(wanted, whole, fewest), edits(wanted, lastPart, fewest));
      if (edits < fewest) {
        fewest = edits;
        nearest = name;
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** The Levenshtein distance, or {@code limit} where the lengths alone put it that far. */
  private static int edits(String from, String to, int limit) {
    if (Math.abs(from.length() - to.length()) >= limit) {
      return limit;
    }
    int[] row = new int[to.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replace = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
