# What the glue between Python and translated code stands on.

cimport cython
from cpython.bytes cimport PyBytes_AsString, PyBytes_FromStringAndSize
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.string cimport memcpy, memset

from hundred_one.engine.chance import stream

cdef extern from "runtime.h":
    ctypedef long long i64
    ctypedef unsigned long long u64
    ctypedef unsigned char u8
    const i64 END
    enum: SLACK
    void move_bytes(void*, void*, size_t)
    void* way_out
    void give_up()
    bint runs_through(void (*)(void*) noexcept, void*)
    void require(bint)
    i64 least(i64, i64)
    i64 most(i64, i64)
    i64 checked_index(i64, i64)
    i64 clamped(i64, i64)
    i64 add(i64, i64)
    i64 subtract(i64, i64)
    i64 multiply(i64, i64)
    i64 quotient(i64, i64)
    i64 modulo(i64, i64)
    i64 magnitude(i64)
    i64 shift_left(i64, i64)
    i64 shift_right(i64, i64)
    i64 unsigned_set(i64)
    i64 lowest(i64)
    i64 nth(i64, i64)
    i64 bit_count(i64)
    i64 bit_length(i64)
    double ratio(double, double)
    double square_root(double)
    i64 truncated(double)
    u8 as_byte(i64)
    bint has_byte(u8*, i64, i64)
    void* thing_at(void*, i64)
    object allocate(type)
    int set_slot(object, object, object) except -1

# --- Giving up

cdef i64 fallen_back = 0
cdef list raised = []  # by a call into Python, for the entry that it was made from

def fallbacks():
    """How many calls have outgrown their C types, and were left to the interpreter."""
    return fallen_back

cdef int fall_back() except -1:
    global fallen_back
    if raised:
        raise raised.pop()
    fallen_back += 1
    return 0

# --- Values from and for Python. One that does not fit its C type raises OverflowError.

cdef object new_tuple = tuple.__new__

cdef i64 place_among(tuple things, thing) except -1:
    cdef i64 place
    for place in range(len(things)):
        if things[place] is thing:
            return place
    raise OverflowError

cdef void* as_things(things) except NULL:
    if not isinstance(things, tuple):
        raise OverflowError
    return <void*>things

cdef inline void put_item(tuple new, i64 place, item) noexcept:
    Py_INCREF(item)
    PyTuple_SET_ITEM(new, place, item)

cdef void* room_in(list arena, i64 size) except NULL:
    cdef bytes room = PyBytes_FromStringAndSize(NULL, size + SLACK)
    arena.append(room)
    return <char*>room

# --- One frame is kept for the next call. A call that starts while it is in use gets another.

cdef void* spare_frame = NULL

cdef inline void* borrow_frame() except NULL:
    global spare_frame
    cdef void* frame = spare_frame if spare_frame != NULL else PyMem_Malloc(sizeof(Frame))
    spare_frame = NULL
    if frame == NULL:
        raise MemoryError
    return frame

cdef inline void return_frame(void* frame) noexcept:
    global spare_frame
    if spare_frame == NULL:
        spare_frame = frame
    else:
        PyMem_Free(frame)

# --- Quicker twins of functions that are marked `in_python`

def built(type cls, *values):
    """The members of a class with slots come in the order of its fields."""
    global last_built, last_slots
    if cls is not last_built:
        last_slots, last_built = tuple([vars(cls)[name] for name in cls.__slots__]), cls
    cdef tuple slots = last_slots
    cdef Py_ssize_t place
    instance = allocate(cls)
    for place in range(len(slots)):
        set_slot(slots[place], instance, values[place])
    return instance

cdef object last_built = None
cdef tuple last_slots = ()

cdef bytes quick_shuffled(bytes cards, key, purpose, round_number, use):
    """The words are evenly spread, so placing them by their highest bits leaves little to sort."""
    cdef Py_ssize_t size = len(cards), old, new, n
    cdef bytes read = stream(key, purpose, round_number, use, size)
    cdef const u8* words = read
    cdef u64 word
    cdef u64 ordered[512]
    cdef u8 result[512]
    cdef int starts[65]
    if size > 512 or len(read) != 8 * size:
        raise OverflowError
    memset(starts, 0, sizeof(starts))
    memset(ordered, 0, 8 * size)
    for old in range(size):
        starts[(words[8 * old + 7] >> 2) + 1] += 1
    for n in range(64):
        starts[n + 1] += starts[n]
    for old in range(size):
        word = 0
        for n in range(8):
            word |= <u64>words[8 * old + n] << 8 * n
        new = starts[word >> 58]
        starts[word >> 58] += 1
        while new > 0 and ordered[new - 1] > word:
            ordered[new], result[new] = ordered[new - 1], result[new - 1]
            new -= 1
        ordered[new], result[new] = word, (<u8*>cards)[old]
    return (<char*>result)[:size]
