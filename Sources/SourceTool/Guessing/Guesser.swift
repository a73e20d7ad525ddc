/// Judges a requirement by its types and the words in its name.
struct Guesser {
  /// A struct may hold itself through an optional, so the search for fields has to end.
  private static let deepestField: Int = 3

  let question: Question
  private let project: Project
  /// How many tuples and structs the value is inside.
  private let depth: Int

  init(_ question: Question, in project: Project, depth: Int = 0) {
    self.question = question
    self.project = project
    self.depth = depth
  }

  /// Nil if nothing suits.
  var guess: Guess? {
    guard let type = question.signature.type, !type.isVoid else { return .filler("()", "nothing") }
    if let composite = composite(type) { return composite }

    switch type.name {
    case "CGFloat": return length
    case "Double", "Float": return length?.converted(toFloatingPoint: type.name)
    case "Int", "UInt": return count(as: type.name)
    case "CGSize": return size
    case "UIEdgeInsets": return insets
    case "CGPoint", "NSDirectionalEdgeInsets": return .zero
    case "Bool": return .filler("false")
    case "String": return question.path.map { .informed("text(at: \($0))", "the item's text") }
    case "UIImage": return .informed("UIImage(size: \(itemSize))", "an image of the item's size")
    default: return placeholder(type)
    }
  }

  private func placeholder(_ type: WrittenType) -> Guess? {
    if type.isOptional { return .filler("nil") }
    if type.name == "UIColor" { return .filler("UIColor.clear", "a colour") }

    let firstCase = project.find(.enum, named: type.name)?.firstPlainCase
    return firstCase.map { .filler(".\($0)", ".\($0), its first case") }
  }

  // MARK: Tuples and structs

  /// A tuple or one of the user's structs, answered field by field.
  private func composite(_ type: WrittenType) -> Guess? {
    guard depth < Self.deepestField else { return nil }
    if let elements = type.tupleElements { return composite(madeBy: "", from: elements) }

    guard let declared = project.find(.struct, named: type.name),
      !declared.isGeneric,
      let fields = declared.requiredFields
    else { return nil }
    return composite(madeBy: declared.name, from: fields)
  }

  private func composite(madeBy typeName: String, from fields: [Parameter]) -> Guess? {
    let guesses = fields.compactMap(guess(forField:))
    guard guesses.count == fields.count else { return nil }

    let arguments = zip(fields, guesses).map { $0.passing($1.expression) }
    return Guess(
      expression: "\(typeName)(\(arguments.joined(separator: ", ")))",
      description: "(\(guesses.map(\.description).joined(separator: "; ")))",
      isInformed: guesses.contains(where: \.isInformed))
  }

  /// A field is judged by its own name first. The method's name and labels describe the whole
  /// value, and can mislead about a part.
  private func guess(forField field: Parameter) -> Guess? {
    let method = question.signature
    let unlabelled = method.parameters.map {
      Parameter(label: Parameter.unnamed, name: $0.name, type: $0.type)
    }
    let alone = Signature(name: field.name, parameterList: unlabelled, type: field.type)
    let withMethod = Signature(
      name: "\(field.name) \(method.name)",
      parameterList: method.parameters,
      type: field.type)
    return guess(forPart: alone) ?? guess(forPart: withMethod)
  }

  private func guess(forPart signature: Signature) -> Guess? {
    let question = Question(signature, naming: question.naming)
    return Guesser(question, in: project, depth: depth + 1).guess
  }
}

extension Scope {
  /// What a struct's first initialiser must be given, or else its memberwise one.
  /// Nil if a field's type is not written.
  fileprivate var requiredFields: [Parameter]? {
    if let initializer = members.first(where: \.isInitializer) {
      return initializer.parameters.required
    }

    let unset = members.filter { $0.isStored && !$0.isStatic && !$0.hasInitialValue }
    let fields = unset.compactMap { field in
      field.type.map { Parameter(label: field.name, name: field.name, type: $0) }
    }
    return fields.count == unset.count ? fields : nil
  }
}
