import Reports

/// A closure that a layout is given in place of a delegate, such as `var height: ((IndexPath) -> CGFloat)?`.
struct ClosureProperty {
  let owner: TypeDeclaration
  /// The closure as a method of `SimulatedApp`.
  private let method: Member
  private let guess: Guess

  /// Nil unless it is an unset closure that has an answer here, and needs one or gains by it.
  init?(_ property: Member, of owner: TypeDeclaration, in project: Project) {
    guard property.isInstanceVariable, !property.hasInitialValue,
      let written = property.type, written.hasSuffix("?") || written.hasSuffix("!")
    else { return nil }
    let inner: String = String(written.dropLast())
    let tokens: SwiftTokens = SwiftTokens(
      project.declaration("typealias", named: inner)?.inherited.first ?? String(inner.dropFirst().dropLast()))
    let arrow: Int = tokens.closer(of: 0) + 1
    guard tokens[0] == "(", tokens[arrow] == "->" else { return nil }

    var method: Member = Member(keyword: "func", name: property.name, modifiers: [:], nameToken: 0)
    method.type = tokens.text(arrow + 1..<max(arrow + 1, tokens.count))
    let numberName: String = property.name.lowercased().contains("section") ? "section" : "index"
    method.parameters = tokens.parameters(openingAt: 0).map {
      let name: String = $0.name != "_" ? $0.name : $0.type == "Int" ? numberName : "width"
      return Member.Parameter(label: "_", name: name, type: $0.type, hasDefault: false)
    }
    guard let guess = Guess.make(for: method, in: project, keepsNames: false),
      guess.isInformed || written.hasSuffix("!")
    else { return nil }
    (self.owner, self.method, self.guess) = (owner, method, guess)
  }

  var report: String { "\(method.name) -> \(guess.description)" }
  private var methodName: String { "cvsh\(owner.shortName)_\(method.name)" }

  /// Swift for inside the layout's class.
  var assignment: String { "\(method.name) = SimulatedApp.current.\(methodName)" }

  var support: String {
    """
    extension SimulatedApp {
      fileprivate \(method.signature(named: methodName)) { answering(\(method.name.quoted)) { \(guess.expression) } }
    }
    """
  }
}
