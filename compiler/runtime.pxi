# What the glue between Python and translated code stands on.

from array import array

cimport cython
from cpython.buffer cimport PyBUF_FORMAT, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytes cimport PyBytes_AsString, PyBytes_FromStringAndSize
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.string cimport memcpy
from types import MethodType

cdef extern from "runtime.h":
    ctypedef long long i64
    ctypedef unsigned long long u64
    ctypedef unsigned char u8
    const i64 END
    enum: SLACK
    void move_bytes(void*, void*, size_t)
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
    i64 put_subset(void**, i64, i64, void*, i64)
    object instance_with(type, object, object, object)

cdef extern from "chance.h":
    void shuffle(u8*, i64, u8*, i64, i64, i64)
    i64 lot(u8*, i64, i64, i64)

# --- Giving up

cdef i64 fallen_back = 0

def fallbacks():
    """How many calls have outgrown their C types, and were left to the interpreter."""
    return fallen_back

cdef void count_fallback() noexcept:
    global fallen_back
    fallen_back += 1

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

cdef enum:
    ITEM_SIZE = 8

cdef void* items_in(given, char typecode, i64 size) except NULL:
    """The items of an array of this type and size, to be copied before Python runs again."""
    cdef Py_buffer view
    PyObject_GetBuffer(given, &view, PyBUF_WRITABLE | PyBUF_FORMAT)
    cdef void* items = view.buf
    cdef bint fits = view.format[0] == typecode and view.len == size * ITEM_SIZE
    PyBuffer_Release(&view)
    if not fits:
        raise OverflowError
    return items

cdef inline void put_in_tuple(tuple new, i64 place, item) noexcept:
    Py_INCREF(item)
    PyTuple_SET_ITEM(new, place, item)

cdef inline void put_in_list(list new, i64 place, item) noexcept:
    Py_INCREF(item)
    PyList_SET_ITEM(new, place, item)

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

# --- The twins of functions that are marked `native`, where runtime.h has none

cdef bytes_int_480 shuffled(
    bytes_int_480 cards, bytes_int_32 key, i64 purpose, i64 round_number, i64 use
) noexcept:
    require(key.size == 32)
    shuffle(cards.items, cards.size, key.items, purpose, round_number, use)
    return cards

cdef i64 draw_lot(bytes_int_32 key, i64 round_number, i64 among) noexcept:
    require(key.size == 32)
    return lot(key.items, ord("l"), round_number, among)

def _made(type cls not None, first, second, third, /):
    return instance_with(cls, first, second, third)

def maker_of(cls):
    return MethodType(_made, cls)
