/// `SimulatedApp`'s adoption of one of the user's delegate protocols.
struct Conformance {
  /// Who the code is for.
  enum Reader {
    /// Each answer is traced.
    case compiler
    /// It keeps the user's names, to be filled in as part of a setup file.
    case user

    var naming: Signature.Naming { self == .user ? .asWritten : .numbered }
  }

  private struct Requirement {
    let member: Member
    let answer: Answer
  }

  let adopted: Scope
  private let reader: Reader
  private let requirements: [Requirement]

  /// A requirement that several of the protocols share is met by the first.
  static func all(to protocols: [Scope], for reader: Reader, in project: Project) -> [Conformance] {
    var met = Set<String>()
    return protocols.map { adopted in
      let members = adopted.members.filter { !$0.isInitializer }
      let unmet = members.filter { met.insert($0.typedName).inserted }
      let requirements = unmet.map { member in
        let answer = Answer(for: member, of: adopted, naming: reader.naming, in: project)
        return Requirement(member: member, answer: answer)
      }
      return Conformance(adopted: adopted, reader: reader, requirements: requirements)
    }
  }

  /// One line for each requirement, saying what answers it.
  var notes: [String] {
    requirements.map { "\($0.member.fullName) -> \($0.answer.description)" }
  }

  /// What has to be met, and cannot be guessed.
  var unanswered: [String] {
    let associatedTypes = adopted.isGeneric ? ["the associated types of \(adopted.name)"] : []
    let unknown = requirements.filter(\.answer.isUnknown)
    return associatedTypes + unknown.map(\.member.fullName)
  }

  /// The full names of the optional requirements that the app does not respond to.
  var unimplemented: [String] {
    requirements
      .filter { $0.member.isOptionalRequirement && !$0.answer.countsAsImplemented }
      .map(\.member.fullName)
  }

  /// The extension that adopts the protocol.
  var code: String {
    let opening = "extension \(App.typeName): \(adopted.name) {"
    return ([opening] + requirements.compactMap(witness(for:)) + ["}"]).joined(separator: "\n")
  }

  private func witness(for requirement: Requirement) -> String? {
    guard let body = body(of: requirement) else { return nil }

    let member = requirement.member
    let declaration = member.signature.declaration(type: member.witnessType, naming: reader.naming)
    return """
        \(adopted.witnessModifiers(for: member))\(declaration) {
          \(body)
        }
      """
  }

  /// Nil if the requirement needs no witness.
  private func body(of requirement: Requirement) -> String? {
    switch requirement.answer {
    case .builtIn, .ownDefault, .notImplemented: nil
    case .guessed(let guess): body(of: requirement.member, returning: guess.expression)
    case .perSection(let value): body(of: requirement.member, returning: value.expression)
    case .unknown: #"fatalError("fill this in")"#
    }
  }

  private func body(of member: Member, returning expression: String) -> String {
    switch reader {
    case .compiler: member.body(returning: App.traced(expression, as: member.fullName))
    case .user: member.body(returning: expression)
    }
  }
}
