package robotune.io;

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
  private final String original;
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
    original = new String(content, charset);
    // The second is UTF-8's mark, in a file that has since been given bytes of another encoding.
    text = original.replace('\uFEFF', ' ').replace("\u00EF\u00BB\u00BF", "   ");
    lineStarts =
        IntStream.concat(
                IntStream.of(0), LINE_END.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
  }

  /** Its path in the robot's jar. */
  public String path() {
    return path;
  }

  /** With blanks for byte-order marks, so that positions are those of the original. */
  public String text() {
    return text;
  }

  /** With its byte-order marks: the text to edit and encode. */
  public String original() {
    return original;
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
    return text.substring(lineStart(line), lineStart(line + 1)).strip();
  }
}
