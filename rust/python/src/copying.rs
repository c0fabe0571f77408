//! `copy.deepcopy` for pydantic models of JSON-like data, without its cost for each value.

use foldhash::HashMap;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyType};
use pyo3::{ffi, intern};

/// Deeper data is left to Python, which guards its own stack.
const MAX_DEPTH: usize = 100;

/// What is looked up once.
struct Known {
    base_model: Py<PyType>,
    model_deepcopy: Py<PyAny>,
    object_new: Py<PyAny>,
    datetime: Py<PyAny>,
    enumeration: Py<PyAny>,
    deepcopy: Py<PyAny>,
    /// Where a model keeps its state, apart from the set of fields that were given.
    state: [Py<PyString>; 3],
}

impl Known {
    fn get(py: Python<'_>) -> PyResult<&'static Self> {
        static KNOWN: PyOnceLock<Known> = PyOnceLock::new();
        KNOWN.get_or_try_init(py, || {
            let import = |module, name| py.import(module)?.getattr(name);
            let base_model = import("pydantic", "BaseModel")?.cast_into::<PyType>()?;
            Ok(Self {
                model_deepcopy: base_model.getattr("__deepcopy__")?.unbind(),
                base_model: base_model.unbind(),
                object_new: import("builtins", "object")?.getattr("__new__")?.unbind(),
                datetime: import("datetime", "datetime")?.unbind(),
                enumeration: import("enum", "Enum")?.unbind(),
                deepcopy: import("copy", "deepcopy")?.unbind(),
                state: ["__dict__", "__pydantic_extra__", "__pydantic_private__"]
                    .map(|name| PyString::intern(py, name).unbind()),
            })
        })
    }

    /// Whether `class` is a model that is made and copied in the ordinary way.
    fn is_plain_model(&self, class: &Bound<PyType>) -> PyResult<bool> {
        let py = class.py();
        Ok(is_subtype(class, self.base_model.bind(py))
            && class.getattr(intern!(py, "__deepcopy__"))?.is(&self.model_deepcopy)
            && class.getattr(intern!(py, "__new__"))?.is(&self.object_new))
    }

    #[inline]
    fn is_immutable(&self, value: &Bound<PyAny>) -> bool {
        value.is_exact_instance_of::<PyString>()
            || value.is_none()
            || value.is_exact_instance_of::<PyInt>()
            || value.is_exact_instance_of::<PyFloat>()
            || value.is_exact_instance_of::<PyBool>()
            || value.get_type_ptr().cast() == self.datetime.as_ptr()
    }
}

/// `issubclass`, without the slow hooks of abstract classes. `base` must be a class.
fn is_subtype(class: &Bound<PyType>, base: &Bound<PyAny>) -> bool {
    // SAFETY: both are live type objects.
    unsafe { ffi::PyType_IsSubtype(class.as_type_ptr(), base.as_ptr().cast()) != 0 }
}

/// `object.__getattribute__`, which skips pydantic's hooks.
fn slot<'py>(model: &Bound<'py, PyAny>, name: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: both are live objects, and the call returns a new reference or sets an error.
    unsafe { Bound::from_owned_ptr_or_err(model.py(), ffi::PyObject_GenericGetAttr(model.as_ptr(), name.as_ptr())) }
}

/// `object.__setattr__`, which skips validation.
fn set_slot(model: &Bound<PyAny>, name: &Bound<PyString>, value: &Bound<PyAny>) -> PyResult<()> {
    // SAFETY: all three are live objects.
    match unsafe { ffi::PyObject_GenericSetAttr(model.as_ptr(), name.as_ptr(), value.as_ptr()) } {
        0 => Ok(()),
        _ => Err(PyErr::fetch(model.py())),
    }
}

fn references(object: &Py<PyAny>) -> isize {
    // SAFETY: the object is live, and the GIL is held by every caller.
    unsafe { ffi::Py_REFCNT(object.as_ptr()) }
}

/// An original that may be met again.
type Shared<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

struct Copier<'py> {
    known: &'static Known,
    /// By address: the original, held so that its address is not reused, and its copy.
    copies: HashMap<*mut ffi::PyObject, (Bound<'py, PyAny>, Bound<'py, PyAny>)>,
    /// The same, in the form that `copy.deepcopy` reads and adds to. It is made when first needed.
    memo: Option<Bound<'py, PyDict>>,
}

/// The references to a member while it is copied: its container's, the shallow copy's and ours.
const OF_MEMBER: isize = 3;
/// The same for a model's state: the model's and ours.
const OF_STATE: isize = 2;

impl<'py> Copier<'py> {
    /// A value with no more references than `expected` cannot be met again, and need not be remembered.
    fn copy(&mut self, value: &Bound<'py, PyAny>, expected: isize, depth: usize) -> PyResult<Bound<'py, PyAny>> {
        if self.known.is_immutable(value) {
            return Ok(value.clone());
        }
        let (py, shared) = (value.py(), (references(value.as_unbound()) > expected).then_some(value));
        if let Some(value) = shared
            && let Some(copy) = self.earlier_copy(value)?
        {
            return Ok(copy);
        }
        if depth < MAX_DEPTH {
            if let Ok(dict) = value.cast_exact::<PyDict>() {
                return self.copy_dict(dict, shared, depth + 1);
            }
            if let Ok(list) = value.cast_exact::<PyList>() {
                return self.copy_list(list, shared, depth + 1);
            }
            let class = value.get_type();
            if is_subtype(&class, self.known.enumeration.bind(py)) {
                return Ok(value.clone());
            }
            if self.known.is_plain_model(&class)? {
                return self.copy_model(value, shared, depth + 1);
            }
        }
        if self.memo.is_none() {
            let so_far = self.copies.iter().map(|(address, (_, copy))| (*address as usize, copy));
            self.memo = Some(so_far.into_py_dict(py)?);
        }
        self.known.deepcopy.bind(py).call1((value, &self.memo))
    }

    fn earlier_copy(&self, value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        match &self.memo {
            Some(memo) => memo.get_item(value.as_ptr() as usize),
            None => Ok(self.copies.get(&value.as_ptr()).map(|(_, copy)| copy.clone())),
        }
    }

    fn remember(&mut self, original: Shared<'_, 'py>, copy: &Bound<'py, PyAny>) -> PyResult<()> {
        let Some(original) = original else { return Ok(()) };
        self.copies.insert(original.as_ptr(), (original.clone(), copy.clone()));
        self.memo.as_ref().map_or(Ok(()), |memo| memo.set_item(original.as_ptr() as usize, copy))
    }

    fn copy_dict(
        &mut self,
        dict: &Bound<'py, PyDict>,
        shared: Shared<'_, 'py>,
        depth: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        if dict.is_empty() && shared.is_none() {
            return Ok(PyDict::new(dict.py()).into_any());
        }
        let copy = dict.copy()?;
        self.remember(shared, &copy)?;
        // Listed first, since a member's own hooks may add to the copy, and PyO3's iterator would then panic.
        let mutable: Vec<_> = copy.iter().filter(|(_, value)| !self.known.is_immutable(value)).collect();
        for (key, value) in mutable {
            copy.set_item(key, self.copy(&value, OF_MEMBER, depth)?)?;
        }
        Ok(copy.into_any())
    }

    fn copy_list(
        &mut self,
        list: &Bound<'py, PyList>,
        shared: Shared<'_, 'py>,
        depth: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let copy = list.get_slice(0, list.len());
        self.remember(shared, &copy)?;
        for (at, value) in copy.iter().enumerate() {
            if !self.known.is_immutable(&value) {
                copy.set_item(at, self.copy(&value, OF_MEMBER, depth)?)?;
            }
        }
        Ok(copy.into_any())
    }

    fn copy_model(
        &mut self,
        model: &Bound<'py, PyAny>,
        shared: Shared<'_, 'py>,
        depth: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = model.py();
        let copy = self.known.object_new.bind(py).call1((model.get_type(),))?;
        self.remember(shared, &copy)?;
        for name in &self.known.state {
            let name = name.bind(py);
            set_slot(&copy, name, &self.copy(&slot(model, name)?, OF_STATE, depth)?)?;
        }
        let given = intern!(py, "__pydantic_fields_set__");
        // SAFETY: the argument is a live object, and the call returns a new reference or sets an error.
        let names = unsafe { Bound::from_owned_ptr_or_err(py, ffi::PySet_New(slot(model, given)?.as_ptr()))? };
        set_slot(&copy, given, &names)?;
        Ok(copy)
    }
}

/// A copy that shares nothing mutable with `value`. Subclasses, shared parts and cycles are kept.
#[pyfunction]
#[pyo3(signature = (value, /))]
pub fn deep_copy<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    Copier { known: Known::get(value.py())?, copies: HashMap::default(), memo: None }.copy(value, 0, 0)
}

/// True only if `value` is still as it was when [`deep_copy`] made `copy`. In doubt, it is false.
#[pyfunction]
#[pyo3(signature = (value, copy, /))]
pub fn is_unchanged(value: &Bound<PyAny>, copy: &Bound<PyAny>) -> PyResult<bool> {
    Ok(same(Known::get(value.py())?, value, copy, 0))
}

/// A copy shares its immutable values, so identity tells 1 from 1.0 and True, where equality would not.
fn same(known: &Known, value: &Bound<PyAny>, copy: &Bound<PyAny>, depth: usize) -> bool {
    if value.is(copy) {
        return true;
    }
    if depth >= MAX_DEPTH || value.get_type_ptr() != copy.get_type_ptr() {
        return false;
    }
    let both = |(value, copy): (Bound<PyAny>, Bound<PyAny>)| same(known, &value, &copy, depth + 1);
    if let (Ok(dict), Ok(copy)) = (value.cast_exact::<PyDict>(), copy.cast_exact::<PyDict>()) {
        let mut pairs = dict.iter().zip(copy);
        return dict.len() == copy.len()
            && pairs.all(|(ours, theirs)| ours.0.is(&theirs.0) && both((ours.1, theirs.1)));
    }
    if let (Ok(list), Ok(copy)) = (value.cast_exact::<PyList>(), copy.cast_exact::<PyList>()) {
        return list.len() == copy.len() && list.iter().zip(copy).all(both);
    }
    let py = value.py();
    let parts = |name: &Py<PyString>| slot(value, name.bind(py)).ok().zip(slot(copy, name.bind(py)).ok());
    is_subtype(&value.get_type(), known.base_model.bind(py))
        && known.state.iter().all(|name| parts(name).is_some_and(both))
}
