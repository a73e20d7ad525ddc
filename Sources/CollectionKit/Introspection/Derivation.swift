/// The arithmetic behind a frame or a content size, one step at a time.
public struct Derivation: Codable, Sendable {
  /// How sure it is that UIKit follows a rule.
  public enum Evidence: String, Codable, Sendable {
    /// A public log, test or measurement of real UIKit shows it.
    case recorded
    /// Apple's documentation states it.
    case documented
    /// It is a judgement.
    case inferred
  }

  /// One sentence of a derivation.
  public struct Step: Codable, Sendable {
    /// The sentence, with its numbers filled in.
    public let text: String
    /// Nil for plain arithmetic, and for a layout's own rule.
    public let evidence: Evidence?
  }

  /// The steps, in the order that they are read.
  public private(set) var steps: [Step] = []
  /// The frame that the steps lead to.
  public var frame: CGRect?

  /// Makes a derivation from steps that claim nothing about UIKit.
  public init(frame: CGRect? = nil, _ steps: [String] = []) {
    self.frame = frame
    self.steps = steps.map { Step(text: $0, evidence: nil) }
  }

  /// The same steps, after some of a subclass's own.
  public func preceded(by texts: [String]) -> Derivation {
    var derivation = Derivation(frame: frame, texts)
    derivation.steps += steps
    return derivation
  }

  /// Adds a step at the end, with evidence if it states one of UIKit's rules.
  public mutating func add(_ text: String, _ evidence: Evidence? = nil) {
    steps.append(Step(text: text, evidence: evidence))
  }
}
