package testbots;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import robocode.RobocodeFileOutputStream;

/** Tries each way to win quota back, and reports the size of its data folder. */
public class Hoarder extends Reporter {
  @Override
  protected Object report() throws IOException {
    File file = getDataFile("big");
    OutputStream first = new RobocodeFileOutputStream(file);
    for (int attempt = 0; attempt < 40; attempt++) {
      try {
        new RobocodeFileOutputStream(getDataDirectory()).close();
      } catch (IOException isFolder) {
        out.println(isFolder);
      }
      first.write(new byte[10_000]);
      new RobocodeFileOutputStream(file).close();
    }
    try (OutputStream last = new RobocodeFileOutputStream(file)) {
      while (file.length() < 1_000_000) {
        last.write(new byte[1000]);
      }
    } catch (IOException full) {
      out.println(full);
    }
    return file.length();
  }
}
