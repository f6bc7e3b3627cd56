package robotune.worker.confine;

/**
 * A call of one of the gates, to go before an instruction.
 *
 * @param gate as {@code Class.method}
 * @param subject what the instruction uses, in words for the user
 */
record Check(String gate, String subject, boolean takesOperand) {

  static Check refusing(String subject) {
    return new Check("Gate.refuse", subject, false);
  }

  static Check missing(String subject) {
    return new Check("Gate.missing", subject, false);
  }
}
