package robotune.io;

import java.util.regex.Pattern;

/** Tells the code of a source from its comments and texts, without a compiler. */
public final class JavaTokens {
  private static final String ESCAPE = "\\\\[btnfrsu0-7\"'\\\\]";
  private static final Pattern NOT_CODE =
      Pattern.compile(
          "//[^\\r\\n]*+|(?s:/\\*.*?(\\*/|\\z))|(?s:\"\"\".*?(\"\"\"|\\z))"
              + ("|'(?:" + ESCAPE + "\\p{XDigit}{0,4}|[^'\\\\\\r\\n])'")
              + ("|\"(?:[^\"\\\\\\r\\n]++|" + ESCAPE + ")*+\""));

  /** Also an escape of a character that has no digits, which is an error even in a comment. */
  private static final Pattern BAD_ESCAPE = Pattern.compile("(?<!\\\\)\\\\u++(?!\\p{XDigit}{4})");

  private static final Pattern STRAY =
      Pattern.compile("[\"']|\\\\(?!u)|[^\\p{ASCII}\\p{javaJavaIdentifierPart}]");

  private JavaTokens() {}

  /** With a blank for each comment and text. */
  public static String code(String source) {
    return NOT_CODE.matcher(source).replaceAll(" ");
  }

  /** Whether every text is closed, and every other character could be part of a program. */
  static boolean areValid(String source) {
    return !BAD_ESCAPE.matcher(source).find() && !STRAY.matcher(code(source)).find();
  }
}
