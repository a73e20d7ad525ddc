/// The first check that a batch fails.
package struct UpdateFailure: Sendable {
  package let template: MessageTemplate
  /// The numbers in the message, in order. A path is two of them.
  package let numbers: [Int]
  /// The indexes of the updates at fault, ascending.
  package let origins: [Int]
  /// From iOS 16.4, the message that replaces this one when the data source reports too little.
  package internal(set) var summary: String?

  init(_ template: MessageTemplate, _ numbers: [Int], at origins: [Int]) {
    self.template = template
    self.numbers = numbers
    // A reload is both a delete and an insert, so its origin can come twice.
    self.origins = Set(origins).sorted()
  }

  /// Each update is sound by itself, but the data source's counts do not follow from them.
  package var isAboutCounts: Bool { template == .sectionCount || template == .itemCount }

  /// What UIKit says.
  package var message: String { summary ?? template.filled(with: numbers) }

  package var code: IssueCode { summary == nil ? template.code : BatchSummary.code }
}
