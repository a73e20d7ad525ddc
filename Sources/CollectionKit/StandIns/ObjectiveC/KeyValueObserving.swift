// Observing needs the Objective-C runtime. Without it an observer is accepted and never called.
#if !canImport(ObjectiveC)
  public enum NSKeyValueChangeKey: Hashable, Sendable {
    case kindKey, newKey, oldKey
  }

  public struct NSKeyValueObservingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public static let new: Self = Self(rawValue: 1 << 0)
    public static let old: Self = Self(rawValue: 1 << 1)
    public static let initial: Self = Self(rawValue: 1 << 2)

    public init(rawValue: UInt) { self.rawValue = rawValue }
  }

  public struct NSKeyValueObservedChange<Value> {
    public let newValue: Value?
    public let oldValue: Value?
  }

  public final class NSKeyValueObservation: NSObject {
    public func invalidate() {}
  }

  extension NSObjectProtocol {
    @preconcurrency @MainActor
    public func observe<Value>(
      _ keyPath: KeyPath<Self, Value>,
      options: NSKeyValueObservingOptions = [],
      changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation {
      warnThatObservingIsNotSimulated()
      return NSKeyValueObservation()
    }
  }

  extension NSObject {
    @preconcurrency @MainActor
    public func addObserver(
      _ observer: NSObject,
      forKeyPath keyPath: String,
      options: NSKeyValueObservingOptions = [],
      context: UnsafeMutableRawPointer?
    ) {
      warnThatObservingIsNotSimulated()
    }

    public func removeObserver(
      _ observer: NSObject, forKeyPath path: String, context: UnsafeMutableRawPointer? = nil
    ) {}
  }

  @MainActor
  private func warnThatObservingIsNotSimulated() {
    SimulatedDevice.notSimulated("Key-value observing", "the observer is never called")
  }
#endif
