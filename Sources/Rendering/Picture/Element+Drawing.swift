import CollectionKit
import Reports

/// What a drawing can call an element, for boxes of different sizes.
struct ElementNames {
  /// The two parts of a cell's name, which can go on two rows.
  struct Parts {
    let id: String
    let path: String
  }

  /// From the one to prefer to the last resort.
  let choices: [String]
  /// Nil unless the element is a cell with an id.
  let parts: Parts?

  var fullest: String { choices[0] }

  /// The best name that fits on one row.
  func best(within columns: Int) -> String? {
    choices.first { $0.columns <= columns }
  }

  /// The names with `?` for each character that is not ASCII.
  var inASCII: ElementNames {
    func ascii(_ name: String) -> String {
      String(name.map { $0.isASCII ? $0 : "?" })
    }
    return ElementNames(
      choices: choices.map(ascii),
      parts: parts.map { Parts(id: ascii($0.id), path: $0.path) }
    )
  }
}

extension Element {
  private static let idWidth: Int = 24
  private static let kindWidth: Int = 30

  var names: ElementNames {
    guard key.isCell else {
      let choices = [key.description, key.kindName].map { $0.shortened(to: Self.kindWidth) }
      return ElementNames(choices: choices, parts: nil)
    }

    let path = key.description
    guard let id = id?.shortened(to: Self.idWidth) else {
      return ElementNames(choices: [path], parts: nil)
    }
    return ElementNames(choices: ["\(path) \(id)", id, path], parts: .init(id: id, path: path))
  }

  /// The item's own colour. Other elements have none.
  var ink: Ink { identity.map(Ink.item) ?? .plain }

  var isDecoration: Bool { key.category == .decorationView }
}

extension Scene {
  /// The elements that can be drawn: those that are not hidden, and have a finite frame.
  var drawableElements: [Element] {
    elements.filter { !$0.isHidden && $0.frame.hasFiniteEdges }
  }
}

extension [Element] {
  /// In the order to draw them, so that what covers an element on screen covers it in a drawing.
  var backToFront: [Element] {
    sorted { $0.zIndex < $1.zIndex }
  }
}
