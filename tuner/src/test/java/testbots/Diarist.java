package testbots;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.TreeMap;
import robocode.RobocodeFileWriter;

/** Reports its data files, and then changes them. */
public class Diarist extends Reporter {
  @Override
  protected Object report() throws IOException {
    TreeMap<String, String> found = new TreeMap<>();
    for (File file : getDataDirectory().listFiles()) {
      found.put(file.getName(), Files.readString(file.toPath()));
    }
    getDataFile("packaged").delete();
    for (String name : Arrays.asList("given", "new")) {
      try (Writer writer = new RobocodeFileWriter(getDataFile(name))) {
        writer.write("changed");
      }
    }
    return found + " " + Files.readString(getDataFile("given").toPath());
  }
}
