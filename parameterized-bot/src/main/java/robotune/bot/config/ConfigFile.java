package robotune.bot.config;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;

/** Reads the robot's config with the few calls that Robocode's sandbox allows. */
public final class ConfigFile {
  // Enough for the parser to see that a text is too long, at four bytes a character.
  private static final int MAX_BYTES = 4 * (PropertiesText.MAX_LENGTH + 1);

  private ConfigFile() {}

  /** The file's config; a missing or empty file means the defaults. */
  public static Config read(File file) {
    byte[] bytes = new byte[(int) Math.min(file.length(), MAX_BYTES)];
    if (bytes.length > 0) {
      try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
        in.readFully(bytes);
      } catch (IOException e) {
        throw new ConfigException("Cannot read " + file.getName() + ": " + e.getMessage());
      }
    }
    return Config.parse(file.getName(), PropertiesText.decode(bytes));
  }
}
