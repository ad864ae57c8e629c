"""The build's translation of ``hundred_one.engine`` to Cython. It is not part of the package.

``kinds`` gives annotations their C types, ``expressions`` and ``statements`` translate functions,
``glue`` converts between C and Python, ``module`` joins it all, and ``extension`` compiles that.
"""
