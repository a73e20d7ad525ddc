import SwiftOperators
import SwiftSyntax

/// Evaluates the condition of an `#if` as a release build for an iPhone does, in Swift 5 mode.
///
/// The toolchain's SwiftIfConfig does this, but Swift 6.0 does not have it.
enum BuildCondition {
  struct Malformed: Error {}

  /// For each test of the platform, the arguments that pass it.
  private static let platform: [String: Set<String>] = [
    "os": ["iOS"],
    "arch": ["arm64"],
    "targetEnvironment": [],
    "hasFeature": [],
    "_endian": ["little"],
    "_pointerBitWidth": ["_64"],
    // Code that asks for the Objective-C runtime would not compile here.
    "_runtime": ["_Native"],
    // A module that nothing stands in for counts as absent, so that code which needs it is skipped.
    "canImport": Modules.available.union(Modules.standIns.keys),
  ]

  /// What `swift(>=)` sees in Swift 5 mode.
  private static let languageVersion: [Int] = [5, 10]

  /// A layout is compiled by the version of Swift that built this tool.
  private static var compilerVersion: [Int] {
    #if compiler(>=6.4)
      [6, 4]
    #elseif compiler(>=6.3)
      [6, 3]
    #elseif compiler(>=6.2)
      [6, 2]
    #elseif compiler(>=6.1)
      [6, 1]
    #else
      [6, 0]
    #endif
  }

  static func holds(_ condition: ExprSyntax) throws -> Bool {
    guard !condition.hasError else { throw Malformed() }

    switch condition.as(ExprSyntaxEnum.self) {
    case .booleanLiteralExpr(let boolean):
      return boolean.literal.tokenKind == .keyword(.true)
    case .declReferenceExpr:
      // No flag is defined, not even DEBUG.
      return false
    case .prefixOperatorExpr(let negation) where negation.operator.text == "!":
      return try !holds(negation.expression)
    case .tupleExpr(let parentheses):
      guard let inner = parentheses.onlyElement else { throw Malformed() }
      return try holds(inner)
    case .sequenceExpr(let sequence):
      return try holds(OperatorTable.logicalOperators.foldSingle(sequence))
    case .infixOperatorExpr(let operation):
      return try holds(operation: operation)
    case .functionCallExpr(let test):
      return try holds(test: test)
    default:
      throw Malformed()
    }
  }

  private static func holds(operation: InfixOperatorExprSyntax) throws -> Bool {
    let left = try holds(operation.leftOperand)
    let right = try holds(operation.rightOperand)
    switch operation.operator.trimmedDescription {
    case "&&": return left && right
    case "||": return left || right
    default: throw Malformed()
    }
  }

  private static func holds(test: FunctionCallExprSyntax) throws -> Bool {
    guard let argument = test.arguments.first?.expression else { throw Malformed() }

    switch test.calledExpression.trimmedDescription {
    case "swift":
      return try version(languageVersion, meets: argument)
    case "compiler":
      return try version(compilerVersion, meets: argument)
    case "hasAttribute":
      return true
    case let name:
      guard let passing = platform[name] else { throw Malformed() }
      // `canImport(UIKit.UIView)` goes by its top-level module.
      let firstWord = argument.firstToken(viewMode: .sourceAccurate)?.text ?? ""
      return passing.contains(firstWord)
    }
  }

  /// The requirement is such as `>=5.9` or `<6`.
  private static func version(_ version: [Int], meets requirement: ExprSyntax) throws -> Bool {
    guard let comparison = requirement.as(PrefixOperatorExprSyntax.self) else { throw Malformed() }

    var bound = try comparison.expression.trimmedDescription.split(separator: ".").map { part in
      guard let number = Int(part) else { throw Malformed() }
      return number
    }
    while bound.last == 0 {
      bound.removeLast()
    }

    let isOlder = version.lexicographicallyPrecedes(bound)
    switch comparison.operator.text {
    case ">=": return !isOlder
    case "<": return isOlder
    default: throw Malformed()
    }
  }
}
