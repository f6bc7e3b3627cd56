package robotune.numbers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A source file as text that, edited or not, goes back to bytes in the file's own encoding. */
public final class SourceText {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  private final String path;
  private final Charset charset;
  private final String text;
  private final int[] lineStarts;

  public SourceText(String path, byte[] content) {
    this.path = path;
    // Latin-1 keeps every byte as it is, whatever the real encoding.
    charset =
        Stream.of(UTF_8, UTF_16LE, UTF_16BE)
            .filter(each -> each.equals(UTF_8) || new String(content, each).startsWith("\uFEFF"))
            .filter(each -> Arrays.equals(new String(content, each).getBytes(each), content))
            .findFirst()
            .orElse(ISO_8859_1);
    text = new String(content, charset);
    lineStarts =
        IntStream.concat(
                IntStream.of(0), LINE_END.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
  }

  /** Its path in the robot's jar. */
  public String path() {
    return path;
  }

  public String text() {
    return text;
  }

  public byte[] encode(String edited) {
    return edited.getBytes(charset);
  }

  /** Counted from 1. */
  public int line(int position) {
    int found = Arrays.binarySearch(lineStarts, position);
    return found >= 0 ? found + 1 : -found - 1;
  }

  public int lineStart(int line) {
    return line > lineStarts.length ? text.length() : lineStarts[line - 1];
  }

  /** Without its indentation and its end. */
  public String lineText(int line) {
    return text.substring(lineStart(line), lineStart(line + 1)).replace("\uFEFF", "").strip();
  }
}
