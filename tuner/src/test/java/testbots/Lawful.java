package testbots;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Uses the checked calls as honest robots do, and today's language features. */
public class Lawful extends Reporter {
  record Point(int x, int y) implements Serializable {}

  private int secret = 4;

  public static int twice(int number) {
    return 2 * number;
  }

  @Override
  protected Object report() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream saved = new ObjectOutputStream(new GZIPOutputStream(bytes))) {
      saved.writeObject(new HashMap<>(Map.of("seen", List.of(new Point(1, 2)))));
    }
    List<Object> report = new ArrayList<>();
    report.add(
        new ObjectInputStream(new GZIPInputStream(new ByteArrayInputStream(bytes.toByteArray())))
            .readObject());
    report.add(Lawful.class.getMethod("twice", int.class).invoke(null, 3));
    report.add(Math.class.getMethod("abs", int.class).invoke(null, -5));
    report.add(Lawful.class.getDeclaredField("secret").get(this));
    report.add(Class.forName("java.util.ArrayList").getConstructor().newInstance());
    Random own = new Random();
    own.setSeed(1);
    report.add(own.nextInt(100));
    report.add(getDataDirectory().mkdirs());
    report.add(Thread.currentThread().getStackTrace()[1].getMethodName());
    StringBuilder text = new StringBuilder();
    report.stream().map(String::valueOf).collect(Collectors.toList()).forEach(text::append);
    return text;
  }
}
