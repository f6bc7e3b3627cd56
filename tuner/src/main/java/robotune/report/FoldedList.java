package robotune.report;

import java.util.List;

/** A long list, split into what is shown at once and what waits until the reader asks. */
public record FoldedList<T>(List<T> shown, List<T> rest) {

  /** Hiding fewer would save no room. */
  private static final int MIN_REST = 3;

  public static <T> FoldedList<T> of(List<T> all, int shown) {
    int split = all.size() - shown < MIN_REST ? all.size() : shown;
    return new FoldedList<>(all.subList(0, split), all.subList(split, all.size()));
  }
}
