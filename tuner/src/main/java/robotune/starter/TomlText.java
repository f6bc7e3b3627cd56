package robotune.starter;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import org.tomlj.Toml;

/** Pieces of TOML, for a file whose comments rule out the library's writer. */
final class TomlText {
  private static final Pattern BARE_KEY = Pattern.compile("[A-Za-z0-9_-]+");

  private TomlText() {}

  static String key(String name) {
    return BARE_KEY.matcher(name).matches() ? name : quote(name);
  }

  static String array(List<String> items) {
    return items.stream().map(TomlText::quote).collect(joining(", ", "[", "]"));
  }

  static String quote(String text) {
    return "\"" + Toml.tomlEscape(text) + "\"";
  }
}
