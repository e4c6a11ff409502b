// Marks, for the thread sanitizer, the order that Qt promises between threads. The linker sends our calls of
// four of Qt's functions here.

#include <QEvent>
#include <QThreadPool>
#include <QVariant>

#include <sanitizer/tsan_interface.h>

#include <memory>

#define START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define START_RUNNABLE "_ZN11QThreadPool5startEP9QRunnablei"
#define WAIT "_ZN11QThreadPool11waitForDoneEi"
#define INVOKE                                                                                               \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

using Work = std::function<void()>;
using Slot = QtPrivate::QSlotObjectBase;

void qtStart(QThreadPool*, Work, int) asm("__real_" START);
bool qtWait(QThreadPool*, int) asm("__real_" WAIT);
bool qtInvoke(QObject*, Slot*, Qt::ConnectionType, void*) asm("__real_" INVOKE);
void markedStart(QThreadPool*, Work, int) asm("__wrap_" START);
void markedStart(QThreadPool*, QRunnable*, int) asm("__wrap_" START_RUNNABLE);
bool markedWait(QThreadPool*, int) asm("__wrap_" WAIT);
bool markedInvoke(QObject*, Slot*, Qt::ConnectionType, void*) asm("__wrap_" INVOKE);

namespace {

/// The pool's own address stands for the start of its work, and this one for the end.
void* endOfWork(QThreadPool* pool)
{
    return reinterpret_cast<char*>(pool) + sizeof(void*);
}

/// Qt calls it with the receiver and the event, before it delivers each.
bool markDelivery(void** arguments)
{
    if (static_cast<QEvent*>(arguments[1])->type() == QEvent::MetaCall) {
        __tsan_acquire(arguments[0]);
    }
    return false;
}

const bool marksDeliveries = QInternal::registerCallback(QInternal::EventNotifyCallback, markDelivery);

} // namespace

void markedStart(QThreadPool* pool, Work work, int priority)
{
    if (pool != QThreadPool::globalInstance() && !pool->property("marked").toBool()) { // its destructor waits
        pool->setProperty("marked", true);
        QObject::connect(pool, &QObject::destroyed, [pool] { __tsan_acquire(endOfWork(pool)); });
    }
    auto* held = new Work(std::move(work));
    __tsan_release(pool);
    const auto marked = [pool, held] {
        __tsan_acquire(pool);
        (*held)();
        delete held;
        __tsan_release(endOfWork(pool));
    };
    qtStart(pool, marked, priority);
}

void markedStart(QThreadPool* pool, QRunnable* runnable, int priority)
{
    const Work work = [runnable] {
        const std::unique_ptr<QRunnable> owned(runnable->autoDelete() ? runnable : nullptr);
        runnable->run();
    };
    markedStart(pool, work, priority);
}

bool markedWait(QThreadPool* pool, int milliseconds)
{
    const bool done = qtWait(pool, milliseconds);
    __tsan_acquire(endOfWork(pool));
    return done;
}

bool markedInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result)
{
    __tsan_release(receiver);
    return qtInvoke(receiver, slot, type, result);
}
