import SwiftSyntax

/// A closure that a layout is given in place of a delegate, such as
/// `var height: ((IndexPath) -> CGFloat)?`.
struct ClosureProperty {
  let owner: Scope
  /// The closure as a method, under the property's name.
  private let signature: Signature
  private let guess: Guess

  /// Nil unless the property is a closure with no value, and a guess is either needed or useful.
  init?(_ property: Member, of owner: Scope, in project: Project) {
    guard property.isInstanceVariable,
      !property.hasInitialValue,
      let type = property.type,
      let wrapped = type.wrapped
    else { return nil }

    let aliased = project.aliases.first { $0.name == wrapped.text }?.target
    guard let function = (aliased ?? wrapped).function, function.effectSpecifiers == nil else {
      return nil
    }

    let signature = Signature(
      name: property.name,
      parameterList: function.parameters.map { Self.named(Parameter($0), after: property) },
      type: WrittenType(function.returnClause.type))
    guard let guess = Guesser(Question(signature, naming: .numbered), in: project).guess,
      guess.isInformed || type.isImplicitlyUnwrapped
    else { return nil }

    self.owner = owner
    self.signature = signature
    self.guess = guess
  }

  /// A guess goes by names, so a parameter that has none is named for its likeliest meaning.
  private static func named(_ written: Parameter, after property: Member) -> Parameter {
    var parameter = written
    parameter.label = Parameter.unnamed
    guard parameter.name == Parameter.unnamed else { return parameter }

    if parameter.type.text == "Int" {
      parameter.name = property.name.mentions(anyOf: ["section"]) ? "section" : "index"
    } else {
      parameter.name = "width"
    }
    return parameter
  }

  var note: String { "\(signature.name) -> \(guess.description)" }

  /// Swift for inside the layout's class.
  var assignment: String { "\(signature.name) = \(App.instance).\(methodName)" }

  /// The extension with the method that `assignment` names.
  var code: String {
    let body = App.traced(guess.expression, as: signature.name)
    return """
      extension \(App.typeName) {
        fileprivate \(signature.declaration(named: methodName)) { \(body) }
      }
      """
  }

  private var methodName: String { "cvsh\(owner.shortName)_\(signature.name)" }
}
