package robotune.text;

/** A config that cannot be used; the message names the place, the cause and the fix. */
public final class ConfigException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ConfigException(String message) {
    super(message);
  }

  public ConfigException(String fileName, int line, String problem) {
    this(fileName + ", line " + line + ": " + problem);
  }
}
