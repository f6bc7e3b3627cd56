package robotune.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Reads Java properties as editors save them, keeping the line numbers that messages need. */
public final class PropertiesText {
  /** The longest text accepted, in characters. */
  public static final int MAX_LENGTH = 1_000_000;

  private PropertiesText() {}

  /** One key, its value and the line on which it starts. */
  public static final class Entry {
    private final String key;
    private final String value;
    private final int line;

    public Entry(String key, String value, int line) {
      this.key = key;
      this.value = value;
      this.line = line;
    }

    public String key() {
      return key;
    }

    public String value() {
      return value;
    }

    public int line() {
      return line;
    }
  }

  /** A file's text: UTF-16 if it has that byte-order mark (Notepad's "Unicode"), else UTF-8. */
  public static String decode(byte[] bytes) {
    boolean wide = bytes.length >= 2 && (bytes[0] & bytes[1] & 0xFE) == 0xFE;
    String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    // Not only at the start: files that were joined have a mark each.
    return text.replace("\uFEFF", "");
  }

  /** The entries in file order. A key may be repeated only with the same value. */
  public static List<Entry> parse(String fileName, String text) {
    if (text.length() > MAX_LENGTH) {
      throw new ConfigException(
          fileName + " is over the limit of " + MAX_LENGTH + " characters. Is it the right file?");
    }
    String plain = text.replace('\u00A0', ' ');
    Map<String, Entry> entries = new LinkedHashMap<>();
    BufferedReader lines = new BufferedReader(new StringReader(plain));
    int number = 0;
    int start = 0;
    try {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        start = ++number;
        line = line.trim();
        if (line.startsWith("#") || line.startsWith("!")) {
          continue;
        }
        StringBuilder whole = new StringBuilder(line);
        while (continues(line) && (line = lines.readLine()) != null) {
          number++;
          line = line.trim();
          whole.append('\n').append(line);
        }
        add(fileName, whole.toString(), start, entries);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new ConfigException(
          fileName, start, "\\u must be followed by four hex digits. Write a backslash as \\\\.");
    }
    return new ArrayList<>(entries.values());
  }

  private static void add(String fileName, String text, int line, Map<String, Entry> entries)
      throws IOException {
    Properties parsed = new Properties();
    parsed.load(new StringReader(text));
    for (String key : parsed.stringPropertyNames()) {
      Entry entry = new Entry(key, parsed.getProperty(key, "").trim(), line);
      Entry earlier = entries.putIfAbsent(key, entry);
      if (earlier != null && !earlier.value.equals(entry.value)) {
        String here = key + " is \"" + entry.value + "\" here";
        String there = "\"" + earlier.value + "\" on line " + earlier.line;
        throw new ConfigException(fileName, line, here + " but " + there + ". Keep only one.");
      }
    }
  }

  private static boolean continues(String line) {
    boolean odd = false;
    for (int i = line.length() - 1; i >= 0 && line.charAt(i) == '\\'; i--) {
      odd = !odd;
    }
    return odd;
  }
}
