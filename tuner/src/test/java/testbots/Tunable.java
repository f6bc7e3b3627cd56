package testbots;

import java.util.Arrays;
import java.util.List;

/** Reports a field of each type that can be tuned. */
public class Tunable extends Reporter {
  enum Style {
    BOLD,
    SHY
  }

  static double step = 1;
  static double twice = 2 * step;
  static float ratio;
  static int count = 1;
  static long patience;
  static short reach;
  static byte level;
  static boolean rams;
  static Double boxed = 1.0;
  static Style style = Style.BOLD;
  static final double[] POWERS = {1, 2};

  @Override
  protected Object report() {
    return List.of(
        step,
        twice,
        ratio,
        count,
        patience,
        reach,
        level,
        rams,
        boxed,
        style,
        Arrays.toString(POWERS));
  }
}
