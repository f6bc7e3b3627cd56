package robotune.starter;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import robotune.space.Domain;
import robotune.text.ValueText;

/** The ranges that a drafted tuning file proposes, as the text between a parameter's braces. */
final class StarterRanges {
  private static final MathContext DIGITS = new MathContext(2);
  private static final int SPREAD = 3;

  private StarterRanges() {}

  static String all(Domain domain) {
    return domain instanceof Domain.Range numbers
        ? bounds(BigDecimal.valueOf(numbers.min()), BigDecimal.valueOf(numbers.max()))
        : "choices = " + TomlText.array(((Domain.Choices) domain).names());
  }

  /** From a third of the value to three times it. */
  static String around(Domain domain, String current) {
    if (!(domain instanceof Domain.Range all)) {
      List<String> names = ((Domain.Choices) domain).names();
      return "choices = "
          + (names.equals(List.of("false", "true")) ? names : TomlText.array(names));
    }
    double value = Math.max(all.min(), Math.min(all.max(), Double.parseDouble(current)));
    double low = value == 0 ? -1 : Math.min(value / SPREAD, value * SPREAD);
    double high = value == 0 ? 1 : Math.max(value / SPREAD, value * SPREAD);
    if (all.whole()) {
      low = Math.floor(low);
      high = Math.ceil(high);
    }
    BigDecimal min = BigDecimal.valueOf(low).round(DIGITS).max(BigDecimal.valueOf(all.min()));
    BigDecimal max = BigDecimal.valueOf(high).round(DIGITS).min(BigDecimal.valueOf(all.max()));
    return bounds(min, max) + (low > 0 ? ", log = true" : "");
  }

  private static String bounds(BigDecimal min, BigDecimal max) {
    return "min = "
        + ValueText.format(min.doubleValue())
        + ", max = "
        + ValueText.format(max.doubleValue());
  }
}
