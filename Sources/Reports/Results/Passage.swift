/// A piece of help or of a lesson, before it is fitted to a width.
package enum Passage: Codable, Sendable {
  case heading(String)
  case paragraph(String)
  /// Two columns, the second wrapped.
  case rows([[String]])
  /// Each term on its own line, with its meaning below it.
  case definitions([[String]])
  case example(String)
  /// Something for the learner to do.
  case task(String)
  case success(String)
  /// A line shown as it is.
  case verbatim(String)
}
