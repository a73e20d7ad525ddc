/// The simulated app, which generated code extends to be the layout's delegate.
enum App {
  static let typeName: String = "SimulatedApp"
  static let instance: String = "SimulatedApp.current"

  /// Swift that gives the expression's value, and records the call in the trace.
  static func traced(_ expression: String, as method: String) -> String {
    "answering(\(method.literal)) { \(expression) }"
  }
}

extension String {
  /// The text as a string literal.
  var literal: String { debugDescription }
}

extension Member {
  /// What goes between the braces of an implementation. A setter does nothing.
  func body(returning expression: String) -> String {
    isSettable ? "get { \(expression) } set {}" : expression
  }
}
