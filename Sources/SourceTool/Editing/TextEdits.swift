import SwiftSyntax

/// Changes to the text of one syntax tree.
///
/// No line changes its number, so the compiler's messages and a backtrace point into the file as
/// the user wrote it. A tree that was rebuilt from new nodes could not promise that.
struct TextEdits {
  private struct Edit {
    let bytes: Range<Int>
    let text: String
  }

  private static let newline: UInt8 = UInt8(ascii: "\n")

  private let source: [UInt8]
  private var edits: [Edit] = []
  /// The bodies that have gained a member, after which the next needs no separator.
  private var extendedBodies: Set<SyntaxIdentifier> = []

  init(_ tree: SourceFileSyntax) {
    source = tree.syntaxTextBytes
  }

  var isEmpty: Bool { edits.isEmpty }

  /// The edited text. Of two edits that overlap, the one that starts first counts.
  var result: String {
    let ordered = edits.sorted {
      ($0.bytes.lowerBound, $0.bytes.count) < ($1.bytes.lowerBound, $1.bytes.count)
    }

    var bytes = [UInt8]()
    var position = 0
    for edit in ordered where edit.bytes.lowerBound >= position {
      bytes += source[position..<edit.bytes.lowerBound]
      bytes += edit.text.utf8
      bytes += source[edit.bytes].filter { $0 == Self.newline }
      position = edit.bytes.upperBound
    }
    bytes += source[position...]
    return String(decoding: bytes, as: UTF8.self)
  }

  /// `text` is one line. The node's line breaks follow it.
  mutating func replace(_ node: some SyntaxProtocol, with text: String) {
    edits.append(Edit(bytes: node.contentBytes, text: text))
  }

  /// Leaves spaces, so that what follows on the line keeps its column.
  mutating func blank(_ node: some SyntaxProtocol) {
    let firstLine = source[node.contentBytes].prefix { $0 != Self.newline }
    replace(node, with: String(repeating: " ", count: firstLine.count))
  }

  mutating func insert(_ text: String, before node: some SyntaxProtocol) {
    insert(text, at: node.contentBytes.lowerBound)
  }

  mutating func insert(_ text: String, after node: some SyntaxProtocol) {
    insert(text, at: node.contentBytes.upperBound)
  }

  /// Adds a declaration to a type, on the line of its closing brace.
  mutating func append(member: String, to body: MemberBlockSyntax) {
    let brace = body.rightBrace
    guard brace.presence == .present else { return }

    let isFirstAddition = extendedBodies.insert(body.id).inserted
    let startsLine = brace.leadingTrivia.contains(where: \.isNewline)
    let followsOpenMember = body.members.last.map { $0.semicolon == nil } ?? false
    let separator = isFirstAddition && !startsLine && followsOpenMember ? "; " : ""
    insert(separator + member + "; ", before: brace)
  }

  private mutating func insert(_ text: String, at offset: Int) {
    edits.append(Edit(bytes: offset..<offset, text: text))
  }
}

extension SyntaxProtocol {
  /// Where the node is in its file, without the space and comments around it.
  fileprivate var contentBytes: Range<Int> {
    let start = positionAfterSkippingLeadingTrivia.utf8Offset
    return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
  }
}
