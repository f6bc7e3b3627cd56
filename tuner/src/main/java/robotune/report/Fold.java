package robotune.report;

import java.util.List;

/** A long list, split into what is shown at once and what waits until the reader asks. */
public record Fold<T>(List<T> shown, List<T> rest) {

  public static <T> Fold<T> of(List<T> all, int shown) {
    int split = Math.min(shown, all.size());
    return new Fold<>(all.subList(0, split), all.subList(split, all.size()));
  }
}
