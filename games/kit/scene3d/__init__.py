"""3D scenes: meshes, instancing and viewports."""
