package testbots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reports the shapes of nested arrays, for every mix of some lengths. */
public class Stacker extends Reporter {
  @Override
  protected Object report() {
    List<String> shapes = new ArrayList<>();
    for (int mix = 0; mix < 64; mix++) {
      int first = mix % 4 - 1;
      int second = mix / 4 % 4 - 1;
      int third = mix / 16 - 1;
      shapes.add(shape(() -> new double[first][second][third]));
      shapes.add(shape(() -> new char[first][second][]));
      shapes.add(
          shape(
              () -> {
                int[][] marked = new int[first + 2][second + 2];
                marked[0][0] = 1;
                return marked;
              }));
    }
    return shapes.stream().filter(shape -> shape.contains("Negative")).count()
        + " "
        + shapes.hashCode();
  }

  private static String shape(Supplier<Object[]> maker) {
    try {
      Object[] array = maker.get();
      return array.getClass().getName() + Arrays.deepToString(array);
    } catch (NegativeArraySizeException refused) {
      return refused.toString();
    }
  }
}
