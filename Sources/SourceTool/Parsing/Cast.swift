import SwiftSyntax

/// An `as`, an `as?` or an `as!`.
struct Cast {
  /// The expression just before the keyword.
  let operand: ExprSyntax
  let type: WrittenType
  /// It is a plain `as`, which cannot fail.
  let isCoercion: Bool
}

extension SequenceExprSyntax {
  /// The parser leaves operators in a flat list, where a cast is three elements in a row.
  var casts: [Cast] {
    let elements = Array(elements)
    return elements.indices.dropFirst().dropLast().compactMap { index in
      guard let keyword = elements[index].as(UnresolvedAsExprSyntax.self),
        let target = elements[index + 1].as(TypeExprSyntax.self)
      else { return nil }

      return Cast(
        operand: elements[index - 1],
        type: WrittenType(target.type),
        isCoercion: keyword.questionOrExclamationMark == nil)
    }
  }
}
