import CollectionKit
import Foundation
import LayoutLoader
import Platform
import Reports
import Simulation

/// The worker's side: a session that takes orders until the shell goes away.
@MainActor
enum WorkerMain {
  static func run() -> Int32 {
    Child.followParent(lifeline: WorkerChannel.lifeline)
    var services: Services = Services()
    services.notify = { reply(.progress($0)) }
    services.load = { library in
      if CallLog.witness == nil {
        Child.confine()
        CallLog.witness = { number, method, arguments in mark(number, method.spelling(with: arguments)) }
      }
      mark(nil, "")
      return try LibraryLoader.instantiate(library)
    }

    var session: Session = Session(services: services)
    var buffer: LineBuffer = LineBuffer()
    while let bytes = try? WorkerChannel.orders.readSome(), !bytes.isEmpty {
      buffer.append(bytes)
      while let line = buffer.nextLine() {
        switch try? WorkerChannel.decode(WorkerOrder.self, from: line) {
        case .restore(let journal): session = Session(journal: journal, services: services)
        case .run(let request): reply(.report(session.run(request)))
        case nil: return 2
        }
      }
    }
    return 0
  }

  private static func reply(_ reply: WorkerReply) {
    do { try WorkerChannel.encode(reply).withUnsafeBytes(WorkerChannel.replies.send) } catch { exit(2) }
  }

  private static func mark(_ number: Int?, _ call: String) {
    let tag: Int = Session.isRunningSilently ? WorkerChannel.silent : number ?? WorkerChannel.untraced
    try? Descriptor.output.send("\(Unicode.Scalar(WorkerChannel.marker))\(tag) \(call.printable)\n")
  }
}
